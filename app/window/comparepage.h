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

private:
    std::optional<QList<Selected>> m_files;
    QFutureWatcher<Page> m_loading;
};

} // namespace clmemlab
