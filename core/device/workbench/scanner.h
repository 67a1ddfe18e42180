#pragma once

#include "lab/lab.h"
#include "model/inspection.h"

namespace clmemlab {

// The inspector's kernels: fills, searches and figures over any range of a region.
class Scanner
{
public:
    explicit Scanner(Lab &lab);

    void fill(Region &region, const Fill &fill);
    std::optional<Range> find(const Region &region, const Find &find);
    std::vector<Figures> summarise(const Region &region, const Summarise &request);

private:
    // A kernel from a file that follows kernels/elements.cl.
    [[nodiscard]] Kernel kernelFor(std::string_view file, const char *name, Element element) const;
    [[nodiscard]] Launch launchOf(Kernel kernel, const Region &region, Range range, Bytes tile,
                                  const std::vector<Argument> &more) const;
    std::optional<Bytes> firstMatch(const Kernel &kernel, const Region &region, Range range,
                                    std::vector<Argument> more);
    std::optional<Range> findNeedle(const Region &region, Range range, const Data &needle);

    Lab *m_lab;
    Layout m_layout;
    RegionPtr m_results;
};

} // namespace clmemlab
