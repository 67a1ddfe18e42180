static void readRect(int r, Rect rect, char *into)
{
    CALL(error = clEnqueueReadBufferRect(queue, region[r].buffer, CL_TRUE, ORIGIN(rect.here), ORIGIN(rect.there), rect.size,
                                         rect.here.rowPitch, rect.here.slicePitch, rect.there.rowPitch, rect.there.slicePitch, into, NO_EVENTS));
}
