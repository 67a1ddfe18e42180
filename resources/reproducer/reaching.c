/* Tells of the SVM that a kernel gets to through pointers in memory. The list ends with 0. */
static cl_kernel reaching(cl_kernel kernel, const int *regions)
{
    static void *pointers[REGIONS];
    size_t count = 0;
    for (; regions[count]; ++count)
        pointers[count] = region[regions[count]].svm;
    CALL(error = clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, count * sizeof *pointers, pointers));
    return kernel;
}
