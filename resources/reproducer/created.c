static void creating(int r, size_t size)
{
    region[r].size = size;
    if (now->stage == Using)
        now->stage = Creating;
}

static void created(void)
{
    if (now->stage == Creating)
        now->stage = Using;
}
