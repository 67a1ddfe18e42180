#include "patternByte.c"
static void fillBytes(char *bytes, size_t offset, size_t size, cl_uint seed)
{
    for (size_t i = 0; i < size; ++i)
        bytes[i] = patternByte(offset + i, seed);
}
