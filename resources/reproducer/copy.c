static void copy(int r, int from, size_t offset, size_t size)
{
    if (region[r].buffer)
        CALL(error = clEnqueueCopyBuffer(queue, region[from].buffer, region[r].buffer, offset, offset, size, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMemcpy(queue, CL_TRUE, region[r].svm + offset, region[from].svm + offset, size, NO_EVENTS));
#endif
    CALL(error = clFinish(queue));
}
