static void copyRect(int r, Rect rect, int from)
{
    CALL(error = clEnqueueCopyBufferRect(queue, region[from].buffer, region[r].buffer, ORIGIN(rect.there), ORIGIN(rect.here), rect.size,
                                         rect.there.rowPitch, rect.there.slicePitch, rect.here.rowPitch, rect.here.slicePitch, NO_EVENTS));
    CALL(error = clFinish(queue));
}
