// Gives a Verilated `harness` module a C interface, for blinken to load and clock in process.

#include <cstdint>
#include <cstring>

#include "Vharness.h"

struct Device {
    VerilatedContext context;
    Vharness harness{single_threaded(&context)};

    static VerilatedContext *single_threaded(VerilatedContext *context) {
        context->threads(1);
        return context;
    }
};

extern "C" {

Device *device_open() { return new Device; }

void device_close(Device *device) { delete device; }

// One rising edge. Each signal is a 64-bit word.
void device_tick(Device *device, const uint64_t *inputs, uint64_t *values) {
    Vharness &harness = device->harness;
    std::memcpy(static_cast<void *>(&harness.inputs), inputs, sizeof harness.inputs);
    harness.clock = 0;
    harness.eval();
    harness.clock = 1;
    harness.eval();
    std::memcpy(values, &harness.values, sizeof harness.values);
}
}
