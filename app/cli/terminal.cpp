#include "cli/terminal.h"

#include "host/process.h"

#include <QSocketNotifier>

#include <iostream>

namespace clmemlab {

void showProgress(const Text &line)
{
    constexpr qsizetype width = 78;
    if (isTerminal(StandardStream::Error))
        std::cerr << eraseLine() + printable(line.onScreen().left(width)).toStdString();
}

bool printResult(const QByteArray &text)
{
    showProgress({});
    if (std::cout.write(text.constData(), text.size()).flush())
        return true;
    // Whoever closes the pipe, like head, has read enough.
    if (readerHasGone())
        std::cout.clear();
    else
        complain(Text::tr("Cannot write the output: %1.").arg(qt_error_string()));
    return false;
}

bool resultsWereLost()
{
    return std::cout.fail();
}

void tell(const Text &line)
{
    showProgress({});
    std::cerr << printable(line.onScreen()).toStdString() + '\n';
}

void complain(const Text &why)
{
    tell("clmemlab: " + why);
}

void onInterrupt(QObject &context, const std::function<void()> &handler)
{
    auto *notifier = new QSocketNotifier(watchInterrupts(), QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [=] {
        notifier->setEnabled(false);
        handler();
    });
}

} // namespace clmemlab
