#pragma once

#include "lab/region.h"
#include "model/run.h"

namespace clmemlab {

// The way back to the program, for the request that is being served.
class Link : Pinned
{
public:
    virtual ~Link() = default;

    virtual void send(const Event &event) = 0;
    // Called between slices of work. Throws Cancelled when the program has asked for that.
    virtual void checkpoint() = 0;

    // Tells the program of a call before it is made, so that a crash or a hang can be blamed on it.
    void announce(const Call &call) { send(CallStarted{call}); }
};

} // namespace clmemlab
