#pragma once

#include "report/page.h"

#include <QScrollArea>

class QVBoxLayout;

namespace clmemlab {

// Shows a Page as a scrolling column. Blocks that stay keep their widgets, and so their zoom,
// selection and focus, while results stream in.
class PageView : public QScrollArea
{
    Q_OBJECT

public:
    explicit PageView(QWidget *parent = nullptr);

    // `anonymous` makes the same page with nobody's name, where it may have one.
    void setPage(const Page &page, std::function<Page()> anonymous = {});
    // What a picture of the page shows.
    [[nodiscard]] Page page() const { return m_anonymous ? m_anonymous() : m_page; }
    // Stays above every page.
    void setHeader(QWidget *header);
    // What the user last picked in the page's Choice.
    [[nodiscard]] const QString &choice() const { return m_choice; }

signals:
    void choiceChanged();
    void lookedUp(const clmemlab::Lookup &lookup);
    void offerTaken(const clmemlab::Offer &offer);

private:
    struct Shown
    {
        Block block;
        QWidget *widget;
    };

    [[nodiscard]] Page pictureOf(const QWidget *plot) const;
    QWidget *create(const Block &block);
    QWidget *choiceBox(const Choice &choice);

    QVBoxLayout *m_column;
    std::vector<Shown> m_shown;
    QString m_choice;
    Page m_page;
    std::function<Page()> m_anonymous;
};

} // namespace clmemlab
