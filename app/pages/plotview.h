#pragma once

#include "plots/canvas.h"
#include "report/page.h"

class QLabel;

namespace clmemlab {

// A plot with its title, its explanation, and Copy and Save.
class PlotView : public QWidget
{
    Q_OBJECT

public:
    // The page that Copy and Save make a picture of.
    using Picture = std::function<Page(const PlotView &)>;

    explicit PlotView(Picture picture, QWidget *parent = nullptr);

    void setPlot(const Plot &plot);
    // `plot` is the one that is shown, but for the names in it.
    void leaveOutHidden(Plot &plot) const;

private:
    void save();

    QLabel *m_title;
    QLabel *m_explanation;
    Canvas *m_canvas;
    Picture m_picture; // what Copy and Save give
};

} // namespace clmemlab
