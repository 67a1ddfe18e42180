#include "created.c"
static void createBuffer(int r, size_t size, cl_mem_flags flags, char *pointer)
{
    creating(r, size);
    CALL(region[r].buffer = clCreateBuffer(context, CL_MEM_READ_WRITE | flags, size, pointer, &error));
    created();
}
