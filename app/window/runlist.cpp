#include "window/runlist.h"

#include "window/devicelist.h"

namespace clmemlab {

RunList::RunList(QWidget *parent) : QListView(parent), m_runs(new RunModel(this))
{
    setUpSideList(*this, tr("Runs"));
    setSelectionMode(ExtendedSelection);
    setUniformItemSizes(true);
    QListView::setModel(m_runs);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &RunList::changed);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunList::changed);
    connect(m_runs, &RunModel::resultsChanged, this, &RunList::changed);
    connect(m_runs, &RunModel::modelReset, this, &RunList::changed);
    connect(m_runs, &RunModel::dataChanged, this, &RunList::changed);
    connect(m_runs, &RunModel::newsAt, this, [this](int row) {
        selectionModel()->setCurrentIndex(m_runs->index(row), QItemSelectionModel::ClearAndSelect);
    });
}

std::optional<Selection> RunList::current() const
{
    return m_runs->at(currentIndex().row());
}

std::optional<Selection> RunList::currentWith(const std::vector<std::string> &experiments) const
{
    return m_runs->nearestWith(currentIndex().row(), experiments);
}

QList<Selected> RunList::picked() const
{
    QList<Selected> files;
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        if (const auto file = m_runs->fileAt(index.row()))
            files << *file;
    return files;
}

bool RunList::isEditable() const
{
    const auto files = picked();
    return !files.isEmpty() && std::ranges::all_of(files, isInLibrary, &Selected::path);
}

void RunList::deselect()
{
    selectionModel()->clear();
    emit changed();
}

void RunList::trashPicked()
{
    m_runs->trash(picked());
}

} // namespace clmemlab
