static void copy(int r, size_t offset, size_t size, int from, size_t fromOffset)
{
    if (region[r].buffer)
        CALL(error = clEnqueueCopyBuffer(queue, region[from].buffer, region[r].buffer, fromOffset, offset, size, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMemcpy(queue, CL_TRUE, region[r].svm + offset, region[from].svm + fromOffset, size, NO_EVENTS));
#endif
    CALL(error = clFinish(queue));
}
