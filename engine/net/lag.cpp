#include "net/lag.hpp"

#include "core/random.hpp"
#include "core/tick.hpp"

#include <algorithm>
#include <map>

namespace fulcrum::net {
namespace {

/// Messages on their way in one direction.
class Wire {
public:
    struct Message {
        std::string bytes;
        Delivery delivery;
    };

    void put(Message message, double now, const Conditions& conditions, Random& random) {
        double due = now + conditions.latency + conditions.jitter * random.uniform();
        while (random.uniform() < conditions.loss) {
            if (message.delivery == Delivery::Unreliable) return;
            due += 2 * conditions.latency + conditions.jitter + tickSeconds;
        }
        if (message.delivery == Delivery::Reliable) due = m_lastReliable = std::max(due, m_lastReliable);
        m_byArrival.emplace(due, std::move(message));
    }

    std::optional<Message> take(double now) {
        constexpr double rounding = 1e-9;
        if (isEmpty() || m_byArrival.begin()->first > now + rounding) return std::nullopt;
        return std::move(m_byArrival.extract(m_byArrival.begin()).mapped());
    }

    bool isEmpty() const { return m_byArrival.empty(); }

private:
    std::multimap<double, Message> m_byArrival;
    double m_lastReliable = 0;
};

class LaggedLink final : public Link {
public:
    LaggedLink(std::unique_ptr<Link> link, std::shared_ptr<const Conditions> conditions, std::function<double()> clock,
               std::uint64_t seed)
        : m_link(std::move(link)), m_conditions(std::move(conditions)), m_clock(std::move(clock)), m_random(seed) {}
    ~LaggedLink() override { release(HUGE_VAL); }

    void send(std::string bytes, Delivery delivery) override {
        m_outgoing.put({std::move(bytes), delivery}, m_clock(), *m_conditions, m_random);
        release(m_clock());
    }

    std::optional<std::string> receive() override {
        const double now = m_clock();
        release(now);
        // No more than an honest peer could have sent, so that a flood is not stored here.
        constexpr int mostAtOnce = 1000;
        for (int count = 0; count < mostAtOnce; ++count) {
            std::optional<std::string> bytes = m_link->receive();
            if (!bytes) break;
            m_incoming.put({std::move(*bytes), m_link->lastDelivery()}, now, *m_conditions, m_random);
        }
        std::optional<Wire::Message> message = m_incoming.take(now);
        if (!message) return std::nullopt;
        m_lastDelivery = message->delivery;
        return std::move(message->bytes);
    }

    void close() override {
        release(HUGE_VAL);
        m_incoming = {};
        m_link->close();
    }

    bool isOpen() const override { return m_link->isOpen() || !m_incoming.isEmpty(); }

private:
    void release(double now) {
        while (auto message = m_outgoing.take(now)) m_link->send(std::move(message->bytes), message->delivery);
    }

    std::unique_ptr<Link> m_link;
    std::shared_ptr<const Conditions> m_conditions;
    std::function<double()> m_clock;
    Random m_random;
    Wire m_outgoing;
    Wire m_incoming;
};

} // namespace

std::unique_ptr<Link> lagged(std::unique_ptr<Link> link, std::shared_ptr<const Conditions> conditions,
                             std::function<double()> clock, std::uint64_t seed) {
    return std::make_unique<LaggedLink>(std::move(link), std::move(conditions), std::move(clock), seed);
}

} // namespace fulcrum::net
