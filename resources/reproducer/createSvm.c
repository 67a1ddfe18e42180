#include "created.c"
static void createSvm(int r, size_t size, cl_svm_mem_flags flags)
{
    creating(r, size);
    CALL(region[r].svm = clSVMAlloc(context, CL_MEM_READ_WRITE | flags, size, 0));
    if (!region[r].svm)
        END(now->stage == SettingUp ? 125 : STATUS_IF_NOT_CREATED, "actual: clSVMAlloc gave NULL for %zu B", size);
    region[r].coarse = !(flags & CL_MEM_SVM_FINE_GRAIN_BUFFER);
    created();
}
