#include "bridge/isolated_subject.h"

#include "bridge/messages.h"
#include "engine/ops/registry.h"

namespace fxsmith {

IsolatedSubject::IsolatedSubject(NativeSubject native, const ChildLimits& limits)
    : native_(std::move(native)), limits_(limits) {
  // A fork made while another thread builds this table would wait for that thread for ever.
  find_operator(kGetItem);
}

Application IsolatedSubject::apply(size_t stage, const Program& before) {
  if (!child_) child_.emplace([this] { serve(); });
  WireWriter request;
  request.value(stage);
  request.program(before);
  try {
    child_->send(request.bytes(), limits_);
    const std::string bytes = child_->receive(limits_);
    WireReader answer(bytes);
    expect_success(answer);
    return read_application(answer, before);
  } catch (const ChildEnded& ended) {
    child_.reset();
    return crash_of(ended);
  }
}

void IsolatedSubject::serve() {
  while (const std::optional<std::string> bytes = receive_from_parent()) {
    send_to_parent(answer_with([&](WireWriter& answer) {
      WireReader request(*bytes);
      const auto stage = static_cast<size_t>(request.value().integer());
      const Program before = request.program();
      write_application(answer, native_.apply(stage, before), before);
    }));
  }
}

}  // namespace fxsmith
