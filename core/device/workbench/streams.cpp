#include "workbench/streams.h"

#include "lab/failure.h"
#include "lab/slices.h"

#include <fstream>
#include <system_error>

namespace clmemlab {
namespace {

constexpr Bytes piece = 8_MiB;

void requireGood(const std::ios &file)
{
    if (!file)
        throw Failure{{.status = Status::Unsupported,
                       .reason = Reason::FileError,
                       .errorName = file.eof() ? "EOF" : std::generic_category().message(errno)}};
}

char *charsOf(Data &bytes)
{
    return reinterpret_cast<char *>(bytes.data());
}

} // namespace

void loadFile(Link &link, Region &region, const Load &load)
{
    std::ifstream file(load.path, std::ios::binary);
    Data bytes;
    const auto move = [&](Range slice) {
        bytes.resize(slice.size.count);
        requireGood(file.read(charsOf(bytes), std::ssize(bytes)));
        region.write(slice.offset, bytes);
    };
    requireGood(file);
    inSlices(link, load.range, move, piece);
}

void saveFile(Link &link, const Region &region, const Save &save)
{
    std::ofstream file(save.path, std::ios::binary);
    Data bytes;
    const auto move = [&](Range slice) {
        bytes.resize(slice.size.count);
        region.read(slice.offset, bytes);
        requireGood(file.write(charsOf(bytes), std::ssize(bytes)));
    };
    requireGood(file);
    inSlices(link, save.range, move, piece);
    file.close();
    requireGood(file);
}

} // namespace clmemlab
