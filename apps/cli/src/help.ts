export const HELP = `binho: a coding agent for the terminal

Usage
  binho                        Start a conversation
  binho "prompt"               Answer one prompt; piped input is its context
  binho sessions               List saved conversations

Model
  -m, --model VENDOR/NAME      Or BINHO_MODEL. Default: chosen by your key
      --base-url URL           Or BINHO_BASE_URL. An OpenAI-compatible endpoint
      --api-key KEY            Or BINHO_API_KEY. Default: OPENROUTER_API_KEY,
                               ANTHROPIC_API_KEY, OPENAI_API_KEY, GEMINI_API_KEY
      --thinking-budget N      Tokens to reason with, or "adaptive"
      --max-tokens N           The most tokens in one reply

Tools (reads run; edits, commands and MCP calls ask first)
      --cwd DIR                The workspace. Default: this directory
      --tools A,B              Offer only these, and run them without asking
      --allow RULE             Run without asking, as in 'Bash(npm test)'
      --deny RULE              Never run, as in 'Read(secrets/**)'
      --permission-mode MODE   default, plan, acceptEdits or bypassPermissions
      --mcp-config FILE        MCP servers, in place of the project's .mcp.json
      --agentblit              AgentBlit tools and telemetry (AGENTBLIT_API_KEY)
      --no-project             Ignore AGENTS.md, agents, skills and .mcp.json

Conversation
  -c, --continue               Go on with this directory's latest conversation
  -r, --resume ID              Go on with that one; the start of its id will do
      --max-turns N            Model calls for one prompt. Default: 100
      --max-cost USD           Stop once this much is spent
      --output-format FORMAT   text, json or stream-json

  -h, --help                   Show this help
  -v, --version                Show the version

Exit codes: 0 answered, 1 failed, 2 bad usage, 3 cut short, 130 interrupted`;
