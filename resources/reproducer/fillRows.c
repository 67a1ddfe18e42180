#include "patternByte.c"
static void fillRows(char *bytes, Rect rect, cl_uint seed)
{
    for (size_t row = 0; row < rect.size[1] * rect.size[2]; ++row) {
        char *to = bytes + ROW(rect, there, row);
        for (size_t i = 0, offset = ROW(rect, here, row); i < rect.size[0]; ++i)
            to[i] = patternByte(offset + i, seed);
    }
}
