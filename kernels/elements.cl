// Comes before the inspector's kernels, which work on bytes [begin, end) as elements of SIZE bytes.
// COUNT of them make one access. SWAPPED, SIGNED and INFINITE (0 for an integer) describe them.

#if SIZE == 1
#define UNSIGNED uchar
#define COMPARED char
#elif SIZE == 2
#define UNSIGNED ushort
#define COMPARED short
#elif SIZE == 4
#define UNSIGNED uint
#define COMPARED int
#else
#define UNSIGNED ulong
#define COMPARED long
#endif
#define MANY(name) WITH_WIDTH(name, COUNT)
typedef MANY(UNSIGNED) Elements;
typedef MANY(COMPARED) Flags; // -1 or 0, as comparisons give them
#define AS_ELEMENTS MANY(WITH_WIDTH(as_, UNSIGNED))
#define AS_FLAGS MANY(WITH_WIDTH(as_, COMPARED))
#define AS_WORDS WITH_WIDTH(as_uint, WIDTH)
#define EACH(number) ((Elements)((UNSIGNED)(number)))
#define ACCESS ((uint)sizeof(Words))
#define SIGN_BIT ((ulong)1 << (SIZE * 8 - 1))

typedef union {
    Words words;
    uchar bytes[sizeof(Words)];
    UNSIGNED elements[COUNT];
} Access;

// Runs a statement for each access of the group's tile, with `at`, `length` and `whole` set. Those
// that are not whole and aligned have a loop of their own, which keeps the other one tight.
// clang-format off
#define SPAN ulong begin, ulong end, uint tileSize
#define FOR_EACH_ACCESS(statement)                                                              \
    const ulong start = begin + (ulong)get_group_id(0) * tileSize;                              \
    const ulong stop = min(start + tileSize, end);                                              \
    const ulong body = start % SIZE ? start : min((start + ACCESS - 1) / ACCESS * ACCESS, stop); \
    const uint count = start % SIZE ? 0 : (uint)(stop - body) / ACCESS;                         \
    const ulong rest = body + count * ACCESS;                                                   \
    for (uint i = get_local_id(0); i < count; i += get_local_size(0)) {                         \
        const ulong at = body + i * ACCESS;                                                     \
        const uint length = ACCESS;                                                             \
        const bool whole = true;                                                                \
        statement;                                                                              \
    }                                                                                           \
    for (uint i = get_local_id(0); rest + i * ACCESS < stop + ACCESS; i += get_local_size(0)) { \
        const ulong at = i == 0 ? start : rest + (i - 1) * ACCESS;                              \
        const uint length = i == 0 ? body - start : min((ulong)ACCESS, stop - at);              \
        const bool whole = false;                                                               \
        statement;                                                                              \
    }
// clang-format on

// Zeros follow the first `length` bytes.
Words loaded(global const uchar *memory, ulong at, uint length, bool whole)
{
    if (whole)
        return *(global const Words *)(memory + at);
    Access access = {(Words)0};
    for (uint i = 0; i < length; ++i)
        access.bytes[i] = memory[at + i];
    return access.words;
}

Words patternAt(ulong at, uint length, bool whole, uint seed)
{
    if (whole)
        return patternWords(at / ACCESS, seed);
    Access access = {(Words)0};
    for (uint i = 0; i < length; ++i)
        access.bytes[i] = patternByte(at + i, seed);
    return access.words;
}

// From the order in memory to the device's own, or back.
Elements swapped(Elements x)
{
#if SWAPPED && SIZE >= 2
    x = (x & EACH(0x00ff00ff00ff00ffUL)) << 8 | (x >> 8 & EACH(0x00ff00ff00ff00ffUL));
#endif
#if SWAPPED && SIZE >= 4
    x = (x & EACH(0x0000ffff0000ffffUL)) << 16 | (x >> 16 & EACH(0x0000ffff0000ffffUL));
#endif
#if SWAPPED && SIZE == 8
    x = x << 32 | x >> 32;
#endif
    return x;
}

// See orderKey() in core/model/scalar.h.
Elements keysOf(Elements x)
{
    const Elements negative = INFINITE ? AS_ELEMENTS(AS_FLAGS(x) >> (SIZE * 8 - 1)) : EACH(0);
    return x ^ (negative | EACH(SIGNED ? SIGN_BIT : 0));
}
