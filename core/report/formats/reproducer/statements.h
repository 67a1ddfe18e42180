#pragma once

#include "model/largebuffers.h"
#include "model/operation.h"

#include <QStringList>

#include <set>

namespace clmemlab {

// Nothing in it can end the string, or make a trigraph.
QString cString(const QString &text);
// "stream_cl" for stream.cl
QString sourceName(std::string_view file);

// Operations as C, with all that these lines need above them.
struct Statements
{
    LargeBuffers large{}; // all zeros unless the run asked for it

    QStringList lines{};
    QStringList helpers{}; // each is a file in resources/reproducer
    std::set<std::string> kernelFiles{};
    std::set<std::string> kernels{};
    std::uint32_t lastRegion = 0;
    Bytes largestRegion{};
    Bytes hostSize{}; // of ordinary memory
    bool usesSvm = false;

    void add(const std::vector<Loop> &loops);
};

} // namespace clmemlab
