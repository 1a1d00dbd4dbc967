// The part of Hub that registers visitors and signs them in.

#include "core/decode.hpp"
#include "core/text.hpp"
#include "online/hub.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::online {

void Hub::checkCredentials() {
    if (m_check.valid()) {
        if (m_check.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        const std::optional<Accounts::Account> account = m_check.get();
        Visitor* visitor = std::exchange(m_beingChecked, nullptr);
        const std::optional<Request> request =
            visitor ? std::exchange(visitor->credentials, std::nullopt) : std::nullopt;
        if (request && !survive([&] { finishCheck(*visitor, *request, account); }))
            refuse(*visitor, "the server cannot reach its accounts");
    }
    const auto next =
        std::ranges::find_if(m_visitors, [](const Visitor& each) { return each.credentials.has_value(); });
    if (next == m_visitors.end() || survive([&] { beginCheck(*next); })) return;
    next->credentials.reset();
    refuse(*next, "the server cannot reach its accounts");
}

void Hub::beginCheck(Visitor& visitor) {
    const Request request = visitor.credentials.value_or(Request{});
    const std::string name = oneLine(request.name, net::mostUpBytes);
    const bool isNew = request.kind == Request::Kind::Register;
    std::string fault;
    if (name.empty() || name.size() > net::mostNameBytes) {
        fault = fmt::format("a name has from 1 to {} bytes", net::mostNameBytes);
    } else if (isNew && (request.password.size() < leastPasswordBytes || request.password.size() > mostPasswordBytes)) {
        fault = fmt::format("a password has from {} to {} bytes", leastPasswordBytes, mostPasswordBytes);
    } else if (isNew && m_accounts->find(name)) {
        fault = "that name is taken";
    }
    if (!fault.empty()) {
        visitor.credentials.reset();
        return refuse(visitor, std::move(fault));
    }
    m_check =
        std::async(std::launch::async, [isNew, name, password = request.password, known = m_accounts->find(name)] {
            if (isNew) return std::optional(Accounts::Account{name, hashPassword(password)});
            return known && isPasswordOf(known->passwordHash, password) ? known : std::nullopt;
        });
    m_beingChecked = &visitor;
}

void Hub::finishCheck(Visitor& visitor, const Request& request, const std::optional<Accounts::Account>& account) {
    if (!account) return refuse(visitor, "the name or the password is wrong", true);
    if (request.kind == Request::Kind::Register && !m_accounts->add(*account))
        return refuse(visitor, "that name is taken");
    if (std::ranges::any_of(m_visitors, [&](const Visitor& other) { return other.name == account->name; })) {
        return refuse(visitor, "that account is signed in already");
    }
    visitor.records = m_accounts->recordsOf(account->name);
    letIn(visitor, account->name);
}

} // namespace fulcrum::online
