#pragma once

#include "model/bytes.h"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Reading /proc and /sys. A file that is missing reads as empty: kernels and containers differ.
namespace clmemlab {

// The folder that holds proc, sys and dev. Tests make one up.
using SystemRoot = std::filesystem::path;
SystemRoot realRoot();

std::string readText(const std::filesystem::path &file);
std::vector<std::string> readLines(const std::filesystem::path &file);
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path &folder);
// False at the end of the input, or on an error.
bool readAll(int descriptor, std::span<char> bytes);
// Whether the cause is a full disk or quota.
bool isLackOfSpace(std::error_code error);
// These two say why not. A write that stops short has failed, which Qt's files do not report.
std::error_code writeAll(int descriptor, std::string_view bytes);
std::error_code syncToDisk(int descriptor);

// The number that text begins with, in decimal or as 0x...; nothing for "max".
std::optional<std::uint64_t> leadingNumber(const std::string &text);

// The size on the line that begins with `key`, as in "MemAvailable: 12 kB" or "inactive_file 4096".
std::optional<Bytes> sizeAfter(const std::vector<std::string> &lines, std::string_view key);

} // namespace clmemlab
