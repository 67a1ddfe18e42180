#include "window/comparepage.h"

#include "report/comparison/comparison.h"
#include "text/text.h"

#include <QtConcurrentRun>

namespace clmemlab {

namespace {

Page pageFor(const QList<Selected> &files)
{
    const auto [digests, csvs, errors] = loadDigests(files.size() > 1 ? files : QList<Selected>());
    Page page = digests.size() > 1
                    ? comparisonPage(digests)
                    : Page{{Paragraph{ComparePage::tr(
                          "This page sets runs beside each other. Pick two or more in the list on "
                          "the left, with Ctrl or Shift held; the others are held against the "
                          "first. The list ends with real runs to compare with, and File, Open "
                          "also takes saved clinfo output.")}}};
    if (!errors.isEmpty())
        page.blocks.insert(page.blocks.begin(),
                           Paragraph{errors.join('\n'), Paragraph::Tone::Notice});
    return page;
}

} // namespace

ComparePage::ComparePage(QWidget *parent) : PageView(parent)
{
    connect(&m_loading, &QFutureWatcherBase::finished, this,
            [this] { setPage(m_loading.result()); });
}

void ComparePage::compare(const QList<Selected> &files)
{
    if (std::exchange(m_files, files) != files)
        m_loading.setFuture(QtConcurrent::run(pageFor, files));
}

} // namespace clmemlab
