#include "checkBytes.c"
/* With a guard, what lies between the rows and so far around them must still be blank. */
static void checkRows(const char *bytes, Rect rect, cl_uint seed, size_t guard)
{
    const size_t rows = rect.size[1] * rect.size[2];
    const char *at = bytes - guard;
    for (size_t row = 0; row <= rows; ++row) {
        const char *next = row < rows ? bytes + ROW(rect, there, row) : at + guard;
        for (; guard && at < next; ++at)
            if (*at != (char)BLANK)
                END(1, "actual: a byte of the host's outside the range is wrong");
        if (row < rows)
            checkBytes("the host", next, ROW(rect, here, row), rect.size[0], seed);
        at = next + rect.size[0];
    }
}
