// Runs the C of the docs against a verilated peripheral. Each use of a register
// is a bus cycle.
#include <cstdint>
#include <cstdio>

#include "Vsudoku_core.h"

static Vsudoku_core *top;

static void tick() {
    for (int level : {0, 1}) {
        top->wb_clk_i = level;
        top->eval();
    }
}

struct Register {
    unsigned address;
    uint32_t cycle(bool writes, uint32_t word) const {
        top->wb_adr_i = address;
        top->wb_we_i = writes;
        top->wb_dat_i = word;
        top->wb_cyc_i = top->wb_stb_i = 1;
        do {
            tick();
        } while (!top->wb_ack_o);
        word = top->wb_dat_o;
        tick();
        top->wb_cyc_i = top->wb_stb_i = 0;
        return word;
    }
    operator uint32_t() const { return cycle(false, 0); }
    void operator=(uint32_t word) const { cycle(true, word); }
};

struct Registers {
    Register operator[](unsigned address) const { return {address}; }
};

#include "driver.c"

int main(int, char **words) {
    top = new Vsudoku_core;
    uint8_t grid[81];
    for (int i = 0; i < 81; i++) {
        grid[i] = words[1][i] == '.' ? 0 : words[1][i] - '0';
    }
    printf("%u ", solve(Registers{}, grid));
    for (uint8_t digit : grid) {
        printf("%d", digit);
    }
}
