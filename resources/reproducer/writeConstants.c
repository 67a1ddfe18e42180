#include "writeRegion.c"
/* From pages that cannot be written, as a program's constants are. */
static void writeConstants(int r, size_t offset, size_t size, char *from)
{
    const size_t inPage = (size_t)from % getpagesize();
    mprotect(from - inPage, inPage + size, PROT_READ);
    writeRegion(r, offset, size, from, CL_TRUE);
    mprotect(from - inPage, inPage + size, PROT_READ | PROT_WRITE);
}
