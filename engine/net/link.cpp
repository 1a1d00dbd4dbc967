#include "net/link.hpp"

#include <array>
#include <deque>

namespace fulcrum::net {
namespace {

struct Mailboxes {
    std::array<std::deque<std::pair<std::string, Delivery>>, 2> bySide;
    bool isOpen = true;
};

class MemoryLink final : public Link {
public:
    MemoryLink(std::shared_ptr<Mailboxes> mail, std::size_t side) : m_mail(std::move(mail)), m_side(side) {}
    ~MemoryLink() override { m_mail->isOpen = false; }

    void send(std::string bytes, Delivery delivery) override {
        if (isOpen()) m_mail->bySide[1 - m_side].emplace_back(std::move(bytes), delivery);
    }

    std::optional<std::string> receive() override {
        std::deque<std::pair<std::string, Delivery>>& inbox = m_mail->bySide[m_side];
        if (inbox.empty()) return std::nullopt;
        std::string bytes = std::move(inbox.front().first);
        m_lastDelivery = inbox.front().second;
        inbox.pop_front();
        return bytes;
    }

    void close() override {
        m_mail->isOpen = false;
        m_mail->bySide[m_side].clear();
    }

    bool isOpen() const override { return m_mail->isOpen; }

private:
    std::shared_ptr<Mailboxes> m_mail;
    std::size_t m_side;
};

} // namespace

LinkEnds makeMemoryLink() {
    const auto mail = std::make_shared<Mailboxes>();
    LinkEnds ends;
    ends.server = std::make_unique<MemoryLink>(mail, 0);
    ends.client = std::make_unique<MemoryLink>(mail, 1);
    return ends;
}

} // namespace fulcrum::net
