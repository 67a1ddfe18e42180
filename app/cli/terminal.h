#pragma once

#include "text/text.h"

#include <functional>

class QObject;

// Results go to stdout and everything else to stderr.
namespace clmemlab {

// This returns whether there is any use in printing more.
bool printResult(const QByteArray &text);
// Whether stdout has refused anything, as a full disk does.
bool resultsWereLost();
void tell(const Text &line);
void complain(const Text &why);

// Complains where it did not.
template <typename T>
bool succeeded(const Result<T> &result)
{
    if (!result)
        complain(result.error());
    return result.has_value();
}

// On a terminal, a line that the next output replaces. Elsewhere, nothing.
void showProgress(const Text &line);

// Calls `handler` on Ctrl-C, SIGTERM and SIGHUP, for as long as `context` lives.
void onInterrupt(QObject &context, const std::function<void()> &handler);

} // namespace clmemlab
