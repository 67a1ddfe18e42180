#include "host/libraries.h"

#include "model/bytes.h"

#include <bit>
#include <cstring>
#include <span>
#include <string_view>

#include <dlfcn.h>
#include <link.h>

namespace clmemlab {
namespace {

struct Query
{
    std::uintptr_t address = 0;
    Library found{};
};

std::string buildIdIn(std::string_view notes)
{
    const auto padded = [](std::size_t size) { return roundUp({size}, 4_B).count; };
    for (ElfW(Nhdr) note{}; notes.size() >= sizeof note;) {
        std::memcpy(&note, notes.data(), sizeof note);
        notes.remove_prefix(std::min(notes.size(), sizeof note + padded(note.n_namesz)));
        if (note.n_type == NT_GNU_BUILD_ID) {
            constexpr std::string_view digits = "0123456789abcdef";
            std::string hex;
            for (const char byte : notes.substr(0, note.n_descsz))
                hex += {digits[static_cast<std::uint8_t>(byte) / 16],
                        digits[static_cast<std::uint8_t>(byte) % 16]};
            return hex;
        }
        notes.remove_prefix(std::min(notes.size(), padded(note.n_descsz)));
    }
    return {};
}

int visitLibrary(dl_phdr_info *library, std::size_t, void *data)
{
    auto &query = *static_cast<Query *>(data);
    const std::span segments(library->dlpi_phdr, library->dlpi_phnum);
    const bool holdsIt = std::ranges::any_of(segments, [&](const auto &segment) {
        return segment.p_type == PT_LOAD
               && query.address - library->dlpi_addr - segment.p_vaddr < segment.p_memsz;
    });
    if (!holdsIt)
        return 0;
    query.found.path = library->dlpi_name;
    std::string &id = query.found.buildId;
    for (const auto &segment : segments)
        if (segment.p_type == PT_NOTE && id.empty())
            id = buildIdIn({std::bit_cast<const char *>(library->dlpi_addr + segment.p_vaddr),
                            segment.p_memsz});
    return 1;
}

int noteName(dl_phdr_info *library, std::size_t, void *names)
{
    static_cast<std::vector<std::string> *>(names)->emplace_back(library->dlpi_name);
    return 0;
}

} // namespace

Library libraryAt(const void *address)
{
    Query query{reinterpret_cast<std::uintptr_t>(address)};
    dl_iterate_phdr(visitLibrary, &query);
    return query.found;
}

void *findFunction(const char *name)
{
    return dlsym(RTLD_DEFAULT, name);
}

std::vector<Library> librariesWith(const char *symbol)
{
    std::vector<std::string> names;
    dl_iterate_phdr(noteName, &names);
    std::vector<Library> libraries;
    for (const std::string &name : names) {
        void *handle = name.empty() ? nullptr : dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD);
        if (!handle)
            continue;
        // dlsym also looks in the libraries that this one needs.
        if (const Library owner = libraryAt(dlsym(handle, symbol)); owner.path == name)
            libraries.push_back(owner);
        dlclose(handle);
    }
    return libraries;
}

} // namespace clmemlab
