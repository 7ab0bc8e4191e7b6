// The queue of frames from the network.
`define QUEUE spring_board_frame_queue_arrivals
`define SLOTS 8
`include "frame_queue.v"
