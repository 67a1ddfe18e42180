#include "peek.c"
static void checkRepeating(int r, size_t offset, size_t size, unsigned first, size_t period)
{
    for (size_t at = offset, part; at < offset + size; at += part) {
        part = offset + size - at < TILE ? offset + size - at : TILE;
        const char *seen = peek(r, at, part);
        for (size_t i = 0; i < part; ++i)
            if (seen[i] != (char)(first + (at + i) % period * PATTERN_FILL_STEP))
                END(1, "actual: the byte at offset %zu is wrong, as a kernel sees it", at + i);
    }
}
