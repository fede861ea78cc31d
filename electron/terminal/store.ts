import Conf from 'conf';
import type { OpenStore } from '../host/settings/store';

export const openConf: OpenStore = ({ name, ...store }) => new Conf({ configName: name, ...store });
