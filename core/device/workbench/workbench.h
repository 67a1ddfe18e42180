#pragma once

#include "model/protocol.h"
#include "workbench/scanner.h"

#include <map>

namespace clmemlab {

// The worker's side of the inspector: it holds the regions, and their edits for undoing.
class Workbench
{
public:
    explicit Workbench(Lab &lab) : m_lab(&lab), m_scanner(lab) {}

    RegionAnswer create(const CreateRegion &request);
    RegionAnswer use(const UseRegion &request);

private:
    struct Held
    {
        RegionPtr region;
        std::vector<Write> undos{};
        std::vector<Write> redos{};
    };

    RegionAnswer runKernel(const Region &region, const RunKernel &request);

    Lab *m_lab;
    Scanner m_scanner;
    std::map<RegionId, Held> m_held;
    RegionId m_lastId = 0;
};

} // namespace clmemlab
