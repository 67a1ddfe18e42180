#pragma once

#include "model/run.h"

#include <tl/expected.hpp>

#include <map>

namespace clmemlab {

constexpr int runFileVersion = 1;
constexpr Bytes largestRunFile = 64_MiB;

// Findings in words, for scripts. They are written, and derived again when the file is read.
using WordedFindings = std::vector<std::map<std::string, std::string>>;

struct RunFileError
{
    enum class Kind : std::uint8_t { NotJson, Foreign, Newer, Damaged };

    Kind kind = Kind::NotJson;
    std::string detail{};
};

std::string toRunFile(const Run &run, const WordedFindings &findings);
tl::expected<Run, RunFileError> readRunFile(std::string_view text);

// A journal is frames: the run as it began, then each of its events.
std::string toJournalStart(const Run &run);
std::string toJournalEntry(const Event &event);
// A torn end is ignored. A whole entry that is not understood is an error.
tl::expected<Run, RunFileError> readJournal(std::string_view bytes);

} // namespace clmemlab
