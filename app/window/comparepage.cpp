#include "window/comparepage.h"

#include "report/comparison/comparison.h"
#include "text/text.h"

#include <QtConcurrentRun>

namespace clmemlab {

ComparePage::Comparison ComparePage::load(const QList<Selected> &files)
{
    auto [digests, csvs, errors] = loadDigests(files.size() > 1 ? files : QList<Selected>());
    Page page;
    if (digests.size() > 1) {
        page = comparisonPage(digests);
    } else {
        digests.clear();
        page.say(
            tr("This page sets runs beside each other. Pick two or more in the list of runs, with "
               "Ctrl or Shift held; the others are held against the first. The list ends with real "
               "runs to compare with, and File, Open also takes saved clinfo output."));
    }
    if (!errors.isEmpty())
        page.blocks.insert(page.blocks.begin(),
                           Paragraph{errors.join('\n'), Paragraph::Tone::Notice});
    return {digests, page};
}

ComparePage::ComparePage(QWidget *parent) : PageView(parent)
{
    connect(&m_loading, &QFutureWatcherBase::finished, this, [this] {
        Comparison comparison = m_loading.result();
        m_digests = std::move(comparison.first);
        setPage(comparison.second);
        emit loaded();
    });
}

void ComparePage::compare(const QList<Selected> &files)
{
    if (std::exchange(m_files, files) == files)
        return;
    m_digests.clear();
    m_loading.setFuture(QtConcurrent::run(load, files));
}

} // namespace clmemlab
