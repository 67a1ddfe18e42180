// Searches. A cheap test rules out a whole access, and only the others are looked at one place
// after another. result[0] becomes the first match, counted from `begin`, and result[1] the number
// of groups, which shows that the kernel ran.

// clang-format off
#define FIND(mayMatch, step, matches)                                        \
    if (get_global_id(0) == get_global_size(0) - 1)                          \
        result[1] = get_num_groups(0);                                       \
    uint first = UINT_MAX;                                                   \
    FOR_EACH_ACCESS(                                                         \
        if ((!whole || (mayMatch)) && at - begin < first)                    \
            for (ulong place = at; place < at + length; place += step)       \
                if (matches) {                                               \
                    first = place - begin;                                   \
                    break;                                                   \
                });                                                          \
    if (first != UINT_MAX)                                                   \
        atomic_min(result, first)
// clang-format on

kernel void findMismatch(global const uchar *memory, SPAN, volatile global uint *result, uint seed)
{
    FIND(any(loaded(memory, at, ACCESS, true) != patternAt(at, ACCESS, true, seed)), 1,
         memory[place] != patternByte(place, seed));
}

Flags isWithin(Words words, ulong mask, ulong least, ulong span)
{
    return keysOf(swapped(AS_ELEMENTS(words)) & EACH(mask)) - EACH(least) <= EACH(span);
}

kernel void findInterval(global const uchar *memory, SPAN, volatile global uint *result, ulong mask,
                         ulong least, ulong span)
{
    FIND(any(isWithin(loaded(memory, at, ACCESS, true), mask, least, span)), SIZE,
         isWithin(loaded(memory, place, SIZE, false), mask, least, span).s0);
}

// Whether the four bytes from any place in an access, masked, are `anchor`.
bool holdsAnchor(global const uchar *access, uint anchor, uint mask)
{
    const Words words = *(global const Words *)access;
    const Words next = WITH_WIDTH(vload, WIDTH)(0, (global const uint *)access + 1);
    Words differences = (words ^ anchor) & mask;
    for (uint shift = 8; shift < 32; shift += 8)
        differences = min(differences, ((words >> shift | next << (32 - shift)) ^ anchor) & mask);
    return any(differences == 0);
}

bool holdsNeedle(global const uchar *from, global const uchar *needle, uint size)
{
    for (uint i = 0; i < size; ++i)
        if (from[i] != needle[i])
            return false;
    return true;
}

// Looks for the anchor, which is `lead` bytes into the needle. The needle follows the result.
kernel void findNeedle(global const uchar *memory, SPAN, volatile global uint *result, uint size,
                       uint lead, uint anchor, uint mask)
{
    global const uchar *needle = (global const uchar *)(result + 2);
    FIND(at + ACCESS + 4 > end || holdsAnchor(memory + at, anchor, mask), 1,
         holdsNeedle(memory + place - lead, needle, size));
}
