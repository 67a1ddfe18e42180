#include "readRegion.c"
static void checkWord(int r, size_t offset, size_t size, cl_uint word)
{
    static cl_uint words[1 << 20];
    for (size_t done = 0, part; done < size; done += part) {
        part = size - done < sizeof words ? size - done : sizeof words;
        readRegion(r, offset + done, part, (char *)words);
        for (size_t i = 0; i < part / 4; ++i)
            if (words[i] != word)
                END(1, "actual: the word at offset %zu is wrong", offset + done + i * 4);
    }
}
