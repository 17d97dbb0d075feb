// A child process that answers messages over a socket of its own, so that nothing it prints can
// disturb them. It never outlives this process, and takes its own children with it.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace fxsmith {

// Where a child finds its end of the socket. A message is its length in 8 little-endian bytes,
// then that many bytes.
inline constexpr int kChildSocket = 3;

// Both wait. Receiving gives nothing once the other side has gone.
void send_message(int socket, std::string_view message);
std::optional<std::string> receive_message(int socket);
// The same, for the child's side.
void send_to_parent(std::string_view message);
std::optional<std::string> receive_from_parent();

struct ChildLimits {
  std::chrono::milliseconds time;
  size_t memory_growth = size_t{2} << 30U;         // In resident bytes, during one wait.
  const std::atomic<bool>* interrupted = nullptr;  // Once it is set, a wait ends the child.
};

// The child ended, or was ended, where an answer was due. The message says how.
struct ChildEnded : std::runtime_error {
  enum class Cause : uint8_t { Exit, Signal, Timeout, Memory };
  ChildEnded(Cause how, const std::string& description, int status, std::string printed)
      : std::runtime_error(description),
        cause(how),
        exit_status(status),
        output(std::move(printed)) {}

  Cause cause;
  int exit_status;     // -1 unless it exited.
  std::string output;  // The end of what it printed since the last message to it.
};

class ChildProcess {
 public:
  // Runs `body` in a fork of this process.
  explicit ChildProcess(const std::function<void()>& body);
  // Runs a program from PATH. If it cannot be started, the child says why and exits with 127.
  explicit ChildProcess(const std::vector<std::string>& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Both throw ChildEnded, after which the object is of no more use.
  void send(std::string_view message, const ChildLimits& limits);
  std::string receive(const ChildLimits& limits);
  // For a child that sends no message.
  ChildEnded wait_for_end(const ChildLimits& limits);
  // The end of what it has printed since the last message to it.
  std::string output_tail() const;

 private:
  struct Watch;
  void await(short event, Watch& watch);
  void read_into(char* bytes, size_t size, Watch& watch);
  ChildEnded end(std::optional<ChildEnded::Cause> cause, std::string description = "");
  size_t resident_bytes() const;

  pid_t pid_ = -1;
  int socket_ = -1;
  bool has_been_asked_ = false;
  std::unique_ptr<FILE, int (*)(FILE*)> output_;
  // Linux signals a child when the thread that forked it ends, so one is kept for that alone.
  std::thread keeper_;
};

}  // namespace fxsmith
