#pragma once

#include "protocol/messages.hpp"
#include "sandbox/process.hpp"

namespace fulcrum::runner {

/// The judge's end of one fresh worker.
class Worker {
public:
    /// It is given up on after several times its processor limit, by the clock.
    explicit Worker(const protocol::Budget& budget);

    /// A worker that dies gives a Fault, unless the cause was the processor limit. Ask no more after any outcome but
    /// Passed. Throws InputError when it cannot be confined.
    protocol::Outcome ask(const protocol::Request& request);
    /// Whether it died of an error inside it.
    bool hasCrashed() const { return m_hasCrashed; }

private:
    protocol::Outcome explainSilence();

    sandbox::Process m_process;
    bool m_hasCrashed = false;
};

} // namespace fulcrum::runner
