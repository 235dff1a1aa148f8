// The Foundry module.
