#pragma once

#include "analysis/findings.h"

namespace clmemlab {

struct Found
{
    Finding finding{};
    Bytes from{}; // the least size that shows it
};

// What a comparison needs of one trial: small, so that thousands fit in memory.
struct Digest
{
    std::size_t run = 0;     // its place among the runs compared
    std::size_t ordinal = 0; // among its run's trials of that device name, platform and variant
    // These two tell trials apart, and are never shown.
    std::string pciAddress{};
    Variant variant{};
    bool finished = true;
    Run outline{};   // its run, with no trial
    Trial figures{}; // its trial, with only the samples that are compared
    std::vector<Found> findings{};
    // How far each subject got; to any size, where a limit was reached.
    std::vector<std::pair<Subject, Bytes>> tested{};
    std::vector<Sample> curves{}; // only of the first few

    [[nodiscard]] const Device &device() const { return figures.device; }
};

// Plots and tables tell so many apart. With more, a comparison is a survey.
constexpr std::size_t mostSideBySide = 6;

// `shown` is `run` as others may see it.
std::vector<Digest> digestsOf(const Run &run, const Run &shown, bool withCurves);

// What a device reports, as figures.
std::vector<Sample> reportedFigures(const Device &device);

} // namespace clmemlab
