#pragma once

#include "text/types.h"

namespace clmemlab {

// A scalar in a record. Vectors, arrays and nested structs are taken apart into these.
struct Member
{
    enum class Kind : std::uint8_t { Value, Characters, Pointer, StringPointer };
    QString name{}; // "corners[2].x"
    Range place{};
    Scalar scalar = Scalar::Uchar;
    Kind kind = Kind::Value;
};

struct Record
{
    Bytes size{};
    Bytes alignment = 1_B;
    std::vector<Member> members{};
};

constexpr qsizetype longestDeclaration = 65536;
constexpr Bytes largestRecord = 64_KiB;
constexpr std::size_t mostMembers = 4096;
constexpr int deepestNesting = 32;

// The last struct in some OpenCL C declarations, or the bare members that they list, laid out as a
// device with such pointers does it. An error begins with its line and column.
Result<Record> parseRecord(const QString &source, Bytes pointerSize);

} // namespace clmemlab
