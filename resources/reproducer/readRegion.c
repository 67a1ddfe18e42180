static void readRegion(int r, size_t offset, size_t size, char *into, cl_bool blocking)
{
    if (region[r].buffer)
        CALL(error = clEnqueueReadBuffer(queue, region[r].buffer, blocking, offset, size, into, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMemcpy(queue, blocking, into, region[r].svm + offset, size, NO_EVENTS));
#endif
    if (!blocking)
        CALL(error = clFinish(queue));
}
