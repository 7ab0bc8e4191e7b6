//! Machine code in this process's memory. All of the simulator's `unsafe` is here.

use anyhow::{Context, Result, ensure};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module, default_libcall_names};

use super::generate::Plan;

const FLAGS: [(&str, &str); 4] = [
    // The graph is simplified already, and Cranelift's optimiser would only lengthen the start.
    ("opt_level", "none"),
    ("enable_verifier", "false"),
    // Windows grows a stack a page at a time, so a larger frame must touch each.
    ("enable_probestack", "true"),
    ("probestack_strategy", "inline"),
];

type Function = unsafe extern "C" fn(*mut u64);

pub struct Code {
    /// The functions of each routine.
    routines: Vec<Vec<Function>>,
    slots: usize,
    /// Owns the functions' memory until the code is dropped.
    module: Option<JITModule>,
}

impl Code {
    pub fn compile(plan: &Plan) -> Result<Self> {
        const UNKNOWN: &str = "the simulator cannot make code for this processor";
        ensure!(
            cfg!(all(target_pointer_width = "64", target_endian = "little")),
            UNKNOWN
        );
        let slots = plan.program.words.len();
        ensure!(
            i32::try_from(8 * slots).is_ok(),
            "the circuit's registers and memories take over 2 GB to simulate"
        );
        let builder = JITBuilder::with_flags(&FLAGS, default_libcall_names()).context(UNKNOWN)?;
        let mut module = JITModule::new(builder);
        let mut context = module.make_context();
        let mut routines = Vec::new();
        for functions in &plan.schedule.routines {
            let mut ids = Vec::new();
            for steps in functions {
                plan.generate(steps, &mut context.func);
                let id = module.declare_anonymous_function(&context.func.signature)?;
                module.define_function(id, &mut context)?;
                module.clear_context(&mut context);
                ids.push(id);
            }
            routines.push(ids);
        }
        (module.finalize_definitions()).context("cannot make the simulator's code executable")?;
        let function = |id| {
            let address = module.get_finalized_function(id);
            // SAFETY: `generate` gave it one pointer for a parameter, in the host's convention.
            unsafe { std::mem::transmute::<*const u8, Function>(address) }
        };
        let routines = routines.into_iter();
        Ok(Self {
            routines: (routines.map(|ids| ids.into_iter().map(function).collect())).collect(),
            slots,
            module: Some(module),
        })
    }

    pub fn run(&self, routine: usize, words: &mut [u64]) {
        assert_eq!(words.len(), self.slots);
        for function in &self.routines[routine] {
            // SAFETY: the module is alive, and `generate` forms no address outside so many slots.
            unsafe { function(words.as_mut_ptr()) };
        }
    }
}

impl Drop for Code {
    fn drop(&mut self) {
        if let Some(module) = self.module.take() {
            // SAFETY: no function is running, and none has left this struct.
            unsafe { module.free_memory() };
        }
    }
}
