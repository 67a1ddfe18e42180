#include "patternByte.c"
static void checkBytes(const char *reader, const char *bytes, size_t offset, size_t size, cl_uint seed)
{
    for (size_t i = 0; i < size; ++i)
        if (bytes[i] != patternByte(offset + i, seed))
            END(1, "actual: the byte at offset %zu is wrong, as %s sees it", offset + i, reader);
}
