#include "pages/plotview.h"

#include "output/formats.h"
#include "output/picture.h"
#include "pages/dialogs.h"
#include "pages/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QToolButton>

namespace clmemlab {

PlotView::PlotView(Picture picture, QWidget *parent)
    : QWidget(parent), m_title(plainLabel({}, Paragraph::Tone::Heading)),
      m_explanation(plainLabel({}, Paragraph::Tone::Quiet)), m_canvas(new Canvas),
      m_picture(std::move(picture))
{
    QAction *reset = addAction(tr("Reset zoom"), m_canvas, &Canvas::resetZoom);
    reset->setEnabled(false);
    reset->setToolTip(tr("Drag over the plot, or hold Ctrl and turn the wheel, to zoom."));
    connect(m_canvas, &Canvas::zoomChanged, reset, &QAction::setEnabled);
    addAction(tr("Copy"), this,
              [this] { QApplication::clipboard()->setImage(toImage(m_picture(*this))); });
    addAction(tr("Save…"), this, &PlotView::save);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    for (QAction *action : actions()) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        top->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_explanation);
    column->addWidget(m_canvas);
}

void PlotView::setPlot(const Plot &plot)
{
    if (plot == m_canvas->plot())
        return;
    m_title->setText(plot.title.onScreen());
    m_explanation->setText(plot.explanation.onScreen());
    m_canvas->setPlot(plot);
}

void PlotView::leaveOutHidden(Plot &plot) const
{
    const std::vector<Series> shown = m_canvas->shownPlot().series;
    for (std::size_t index = std::min(shown.size(), plot.series.size()); index-- > 0;)
        if (shown[index].points.empty())
            plot.series.erase(plot.series.begin() + static_cast<std::ptrdiff_t>(index));
}

void PlotView::save()
{
    askToSave(window(), fileStem(m_canvas->plot().title.onScreen()), pictureFilters(),
              [page = m_picture(*this)](const QString &path) { return savePage(page, path); });
}

} // namespace clmemlab
