#pragma once

#include "report/page.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace clmemlab {

// Shows a Page as a scrolling column, under links to its sections. Blocks that stay keep their
// widgets, and so their zoom, selection and focus, while results stream in.
class PageView : public QWidget
{
    Q_OBJECT

public:
    explicit PageView(QWidget *parent = nullptr);

    // `anonymous` makes the same page with nobody's name, where it may have one.
    void setPage(const Page &page, std::function<Page()> anonymous = {});
    // What a picture of the page shows.
    [[nodiscard]] Page page() const;
    // These two stay in view: above every page, and beside the links.
    void setHeader(QWidget *header);
    void setCorner(QWidget *corner);
    void setOffersEnabled(bool enabled);
    // What the user last picked in the page's Choice.
    [[nodiscard]] const QString &choice() const { return m_choice; }

signals:
    void choiceChanged();
    void lookedUp(const clmemlab::Lookup &lookup);
    void offerTaken(const clmemlab::Offer &offer);
    void reportWanted(std::size_t finding);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Shown
    {
        Block block;
        QWidget *widget;
    };

    [[nodiscard]] Page pictureOf(const QWidget *plot) const;
    QWidget *create(const Block &block);
    QWidget *choiceBox(const Choice &choice);
    void showLinks();
    void fitLastPlot();

    QScrollArea *m_area;
    QVBoxLayout *m_column;
    QHBoxLayout *m_bar;
    QLabel *m_links;
    std::vector<Shown> m_shown;
    QString m_choice;
    Page m_page;
    std::function<Page()> m_anonymous;
};

} // namespace clmemlab
