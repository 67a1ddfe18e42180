#pragma once

#include "pages/pageview.h"
#include "report/comparison/loading.h"

#include <QFutureWatcher>

namespace clmemlab {

// Compares the runs that are picked, which it loads in the background.
class ComparePage : public PageView
{
    Q_OBJECT

public:
    explicit ComparePage(QWidget *parent = nullptr);
    void compare(const QList<Selected> &files);
    // The next comparison reads its files again.
    void outdate() { m_files.reset(); }
    // What is shown. Empty while there is no comparison, or while another is being loaded.
    [[nodiscard]] const std::vector<Digest> &digests() const { return m_digests; }
    [[nodiscard]] QList<Selected> files() const { return m_files.value_or(QList<Selected>()); }

signals:
    void loaded();

private:
    using Comparison = std::pair<std::vector<Digest>, Page>;
    static Comparison load(const QList<Selected> &files);

    std::optional<QList<Selected>> m_files;
    std::vector<Digest> m_digests;
    QFutureWatcher<Comparison> m_loading;
};

} // namespace clmemlab
