#include "cli/terminal.h"

#include "host/process.h"
#include "report/page.h"
#include "report/text.h"

#include <QSocketNotifier>

#include <iostream>

namespace clmemlab {

void showProgress(const QString &line)
{
    constexpr qsizetype width = 78;
    if (isTerminal(2))
        std::cerr << "\r\x1b[K" + printable(line.left(width)).toStdString();
}

bool printResult(const QByteArray &text)
{
    showProgress({});
    if (std::cout.write(text.constData(), text.size()).flush())
        return true;
    // Whoever closes the pipe, like head, has read enough.
    if (errno == EPIPE)
        std::cout.clear();
    else
        complain(Text::tr("Cannot write the output: %1.").arg(qt_error_string()));
    return false;
}

bool resultsWereLost()
{
    return std::cout.fail();
}

void tell(const QString &line)
{
    showProgress({});
    std::cerr << printable(line).toStdString() + '\n';
}

void complain(const QString &why)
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
