import { connect } from 'botsys';

// For your own server, give realm, atlas, account and password, and no speed.
const bot = await connect({ name: 'Alda', class: 'mage', speed: 200 });
bot.say('Hello!');
bot.do('grind');
await bot.until(({ view }) => view.self.level >= 2);
console.log(`${bot.name} has reached level ${bot.view.self.level}`);
await bot.stop();
