#include "host/files.h"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <unistd.h>

namespace clmemlab {

SystemRoot realRoot()
{
    return "/";
}

std::string readText(const std::filesystem::path &file)
{
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

std::vector<std::string> readLines(const std::filesystem::path &file)
{
    std::vector<std::string> lines;
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line);
    return lines;
}

std::vector<std::filesystem::path> entriesOf(const std::filesystem::path &folder)
{
    std::error_code missing;
    std::vector<std::filesystem::path> entries(std::filesystem::directory_iterator(folder, missing),
                                               {});
    std::ranges::sort(entries);
    return entries;
}

std::optional<std::uint64_t> leadingNumber(const std::string &text)
{
    std::istringstream stream(text);
    std::uint64_t number = 0;
    return stream >> std::setbase(0) >> number ? std::optional(number) : std::nullopt;
}

std::optional<Bytes> sizeAfter(const std::vector<std::string> &lines, std::string_view key)
{
    for (const std::string &line : lines) {
        if (!line.starts_with(key))
            continue;
        if (const auto number = leadingNumber(line.substr(key.size())))
            return (line.ends_with("kB") ? 1_KiB : 1_B) * *number;
    }
    return std::nullopt;
}

bool readAll(int descriptor, std::span<char> bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = read(descriptor, bytes.data(), bytes.size());
        if (count > 0)
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        else if (count == 0 || errno != EINTR)
            return false;
    }
    return true;
}

bool isLackOfSpace(std::error_code error)
{
    return error.value() == ENOSPC || error.value() == EDQUOT;
}

std::error_code writeAll(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            return {errno, std::generic_category()};
    }
    return {};
}

std::error_code syncToDisk(int descriptor)
{
    // EINVAL is from a file system that has no such call.
    if (fdatasync(descriptor) == 0 || errno == EINVAL)
        return {};
    return {errno, std::generic_category()};
}

} // namespace clmemlab
